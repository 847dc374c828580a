//! Knowledge as an owner meets it: real folders and real servers.
