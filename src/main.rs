//! The `slimeforge` command.

// So that a double-click opens no console.
#![cfg_attr(feature = "client", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    slimeforge::main()
}
