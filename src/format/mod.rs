//! Project, input and test files, and the JSON trace.
