"""The language model and the embedder, run by llama.cpp in a child process."""
