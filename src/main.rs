//! The `slimeforge` command.

// A double-click opens no console. A command prints in the one that it was typed in.
#![cfg_attr(feature = "client", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    slimeforge::main()
}
