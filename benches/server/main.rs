//! Times the real server, on loopback.
//!
//! ```sh
//! cargo bench --bench server -- load [TABLES SOCKETS MOVES_PER_SECOND SECONDS]
//! cargo bench --bench server -- sizes
//! ```

mod load;
mod process;
mod sizes;
mod table;
mod wire;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let is_named = |name| std::env::args().any(|argument| argument == name);
    if !is_named("sizes") {
        load::run().await;
    }
    if !is_named("load") {
        sizes::run().await;
    }
}
