//! Gives the Windows programs their icon and version details.

fn main() {
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    #[cfg(feature = "gui")]
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon("assets/icon/icon.ico")
            .set("ProductName", "Tic-Tac-Tree")
            .set("FileDescription", "Tic-Tac-Tree");
        // A machine with no resource compiler can still build a game that plays.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the programs get no icon: {error}");
        }
    }
}
