//! The database, in the origin's private file system.

use js_sys::Promise;
use js_sys::futures::future_to_promise;
use rusqlite::Connection;
use spillebord_store::{Store, StoreError};
use spillebord_text::{Language, t};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, install};
use wasm_bindgen::prelude::*;

/// The database, its log, and a journal for when it is made.
const FILES: usize = 3;

/// Gives SQLite the files in `folder`. Fails with the browser's own error.
#[wasm_bindgen]
pub fn mount(folder: &str) -> Promise {
    let pool = OpfsSAHPoolCfgBuilder::new().directory(folder).initial_capacity(FILES).build();
    future_to_promise(async move {
        match install::<WasmOsCallback>(&pool, true).await {
            Ok(_) => Ok(JsValue::UNDEFINED),
            Err(OpfsSAHError::Opfs { value, .. }) => Err(value),
            Err(other) => Err(JsError::from(other).into()),
        }
    })
}

/// Opens the database, creating, upgrading or rolling it back as needed.
pub fn open() -> Result<Store, StoreError> {
    let connection = Connection::open("spillebord.sqlite")?;
    // A write-ahead log takes one flush a move, and needs no shared memory if the lock is never given
    // up. Every page's worker reads the log through, so it is kept short.
    connection.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 100;
        PRAGMA journal_size_limit = 1000000",
    )?;
    Store::new(connection)
}

/// Why it didn't open. The store's own words are about a data folder.
pub fn explain(lang: Language, error: &StoreError) -> String {
    match error {
        StoreError::DiskFull => t!(lang, "offline-full"),
        StoreError::TooNew => t!(lang, "offline-too-new"),
        other => t!(lang, "offline-unreadable", detail = other.to_string()),
    }
}
