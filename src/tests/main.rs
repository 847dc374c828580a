//! The real binary on a port, with real stores, against scripted services on loopback.
#![cfg(test)]

#[macro_use]
mod harness;

mod address;
mod allowances;
mod architecture;
mod commands;
mod content_guards;
mod erasure;
mod faults;
mod human_check;
mod input;
mod instances;
mod money;
mod prompt;
mod providers;
mod purse;
mod records;
mod site;
mod store;
mod stream;
