// The reverse of sealing.py.

export async function unseal(sealed, key) {
  let state = parseInt(key.slice(0, 8), 16);
  const packed = Uint8Array.from(atob(sealed), (character) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return character.charCodeAt(0) ^ (state >>> 24);
  });
  const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(unpacked).json();
}
