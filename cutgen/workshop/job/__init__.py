"""What the maker is told about a job."""
