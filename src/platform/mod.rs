//! Files and wall time: whatever differs between machines.
