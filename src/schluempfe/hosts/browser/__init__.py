"""The host that runs on the player's device: Pyodide in a Web Worker, and the browser's storage."""
