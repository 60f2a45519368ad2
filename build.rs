//! Rebuilds the binary when the base game that it embeds changes, and gives a Windows program its icon.

const ICON: &str = "packaging/icon.ico";

fn main() {
    // `include_dir!` tracks the files it found, but not new ones.
    println!("cargo::rerun-if-changed=assets");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Slimeforge").set("FileDescription", "Slimeforge");
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the program will have no icon: {error}");
        }
    }
}
