//! The `slimeforge` command.

fn main() -> std::process::ExitCode {
    slimeforge::main()
}
