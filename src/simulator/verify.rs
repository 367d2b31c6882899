//! Runs a test file, and compares the trace with what it expects.
