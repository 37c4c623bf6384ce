//! Ctrl-C, and the system's other ways of asking the program to stop.

use std::process::exit;
use std::sync::Arc;

use spillebord_store::Store;

/// Has the program leave its database as one whole file when it is asked to stop.
pub fn close_when_stopped(store: &Arc<Store>) {
    let store = Arc::downgrade(store);
    let stop = move || match store.upgrade().map_or(Ok(()), |store| store.close()) {
        Ok(()) => exit(0),
        Err(error) => {
            log::error!("the database couldn't be closed: {error}");
            exit(1)
        }
    };
    // Without a handler every move is still on the disk, in the database's log.
    if let Err(error) = ctrlc::set_handler(stop) {
        log::warn!("Ctrl-C won't close the database: {error}");
    }
}
