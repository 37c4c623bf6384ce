//! Keeps `docs/schemas` current. With `UPDATE_SCHEMAS` set, it writes them.

use std::{env, fs, path::Path};

use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::Value;
use spillebord_core::{Position, SavedGame};
use spillebord_host::{Kind, with_game};

#[test]
fn the_schemas_are_those_of_the_types() {
    // What clients send may leave out what has a default; what they get never does.
    let sent = || SchemaSettings::draft2020_12().for_deserialize();
    let received = || SchemaSettings::draft2020_12().for_serialize();
    for kind in Kind::ALL {
        with_game!(kind, P => {
            check::<<P as Position>::Rules>(kind, "rules", sent());
            check::<<P as Position>::Action>(kind, "action", sent());
            check::<<P as Position>::Event>(kind, "event", received());
            check::<<P as Position>::View<'_>>(kind, "view", received());
            check::<SavedGame<P>>(kind, "save", sent());
        });
    }
}

fn check<T: JsonSchema>(kind: Kind, name: &str, settings: SchemaSettings) {
    let schema = settings
        .with_transform(RecursiveTransform(drop_examples))
        .with_transform(RecursiveTransform(drop_formats))
        .into_generator()
        .into_root_schema_for::<T>();
    let file = format!("docs/schemas/{kind}-{name}.json");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(&file);
    if env::var_os("UPDATE_SCHEMAS").is_some() {
        fs::write(&path, serde_json::to_string_pretty(&schema).unwrap() + "\n").unwrap();
    }
    let stored: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(
        schema == stored,
        "{file} is stale: run UPDATE_SCHEMAS=1 cargo test --test cli schemas"
    );
}

/// Descriptions come from the Rust docs, whose examples mean nothing in JSON.
fn drop_examples(schema: &mut Schema) {
    if let Some(Value::String(description)) = schema.get_mut("description") {
        description.truncate(description.find("\n\n```").unwrap_or(description.len()));
    }
}

/// Rust's integer types, such as `uint8`, are no formats of JSON Schema, and validators refuse them.
fn drop_formats(schema: &mut Schema) {
    schema.remove("format");
}
