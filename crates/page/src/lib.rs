//! One web page with the engine inside.
//!
//! [`file()`] writes the page. Its scripts, in the folder `web`, know no rule and no sentence. They
//! send questions as JSON to an [`Engine`], which runs in a worker as WebAssembly, and show its
//! answers. `build-engine` compiles this crate into the `engine.wasm.gz` that the page carries.

mod choices;
mod edit;
mod engine;
#[cfg(target_family = "wasm")]
mod exports;
#[cfg(not(target_family = "wasm"))]
mod file;
mod named;
mod phrases;
mod play;
mod setting;
mod setup;
mod understand;
mod view;
mod watch;

pub use engine::Engine;
#[cfg(not(target_family = "wasm"))]
pub use file::{Opening, file};
pub use phrases::{Aspect, Label, Narration};
