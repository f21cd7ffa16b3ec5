"""Compiled functions as WebAssembly: `emit` makes it at build time, `kernel` runs it in Pyodide."""
