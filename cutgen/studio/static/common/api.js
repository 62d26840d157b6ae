// Talking to the server. An answer comes in parts, one JSON object to a line.

/** Resolves to all the parts merged. `onPart` sees them merged so far. */
export async function ask(task, request = {}, { signal, onPart } = {}) {
  const answer = {};
  for await (const part of parts(task, request, signal)) {
    signal?.throwIfAborted();
    Object.assign(answer, part);
    if (part.error) throw failure(part.error, answer);
    onPart?.(answer);
  }
  signal?.throwIfAborted();
  return answer;
}

/** `problems` lists all that is wrong. Only input that was `refused` is to blame itself. */
function failure(message, answer = {}) {
  const problems = answer.problems ?? [{ error: message }];
  return Object.assign(new Error(message), answer, { problems, refused: "problems" in answer });
}

async function* parts(task, request, signal) {
  const response = await reaching(
    fetch(`/api/${task}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
      signal,
    }),
  );
  if (response.status === 413) throw failure("that is too large for the studio");
  if (!response.headers.get("content-type")?.includes("json")) {
    throw failure(await response.text());
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read; !(read = await reaching(reader.read())).done;) {
    const lines = read.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

async function reaching(promise) {
  try {
    return await promise;
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw failure("the studio does not answer; start it again with “cutgen serve”");
  }
}

/** A line of questions of which only the newest matters: asking cancels the one before. */
export class Latest {
  #controller;

  /** Resolves to null if it was cancelled or failed. `wait` lets a burst of typing end first. */
  async ask(task, request, { wait = 0, onPart, onError }) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    if (wait) await new Promise((resume) => setTimeout(resume, wait));
    try {
      return await ask(task, request, { signal, onPart });
    } catch (error) {
      if (!signal.aborted) onError(error.problems ? error : failure(error.message));
      return null;
    }
  }

  cancel() {
    this.#controller?.abort();
  }
}
