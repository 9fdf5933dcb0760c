"""Running the server's own process: uvicorn, its event loop, memory, logs and metrics."""
