//! What each system has to be told of this process.

#[cfg(unix)]
pub(super) fn prepare() {
    // A write past `ulimit -f` then fails as one to a full disk does. Otherwise it kills the process.
    // SAFETY: ignoring a signal installs no handler.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };

    // Left to itself, glibc raises this as it goes, and then never gives back what a picture or a song took to make.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets a number.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

/// The game has no console of its own, so a command prints in the one that it was typed in.
#[cfg(windows)]
pub(super) fn prepare() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointers. It fails, and does no harm, if there is no such console or one already.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Gives the system back what the program has freed, such as the records that a large world was read from.
pub(super) fn release_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
