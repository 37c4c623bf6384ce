//! The native methods of `spillebord.yatzy.Native`.
//!
//! Java sends a `request` as JSON and reads the answer into its records. Only scoring, which
//! must be quick, has methods of its own. A panic becomes a Java exception.

mod failure;
mod games;
mod moves;
mod request;
mod words;

use std::cell::RefCell;

use jni::objects::{JByteArray, JClass, JIntArray};
use jni::sys::{jint, jlong};
use jni::{Env, NativeMethod, jni_sig, jni_str, native_method};
use spillebord_core::{LoadError, Match};
use spillebord_yatzy::{Category, Choice, Dice, Error, GameError, Rules};

use failure::Failure;
use games::Game;

type Jni<T> = jni::errors::Result<T>;

macro_rules! export {
    ($(fn $name:ident $arguments:tt -> $answer:tt;)*) => {$(
        const _: NativeMethod = native_method! {
            java_type = "spillebord.yatzy.Native",
            static extern fn $name $arguments -> $answer,
        };
    )*};
}

export! {
    fn answer(request: [jbyte]) -> [jbyte];
    fn load(saved: [jbyte]) -> jlong;
    fn check_dice(pips: [jint]) -> void;
    fn score(rules: [jbyte], category: jint, pips: [jint]) -> jint;
    fn scores(rules: [jbyte], pips: [jint]) -> [jint];
    fn combinations(rules: [jbyte], pips: [jint]) -> [jint];
}

fn answer<'j>(env: &mut Env<'j>, class: JClass<'j>, request: JByteArray) -> Jni<JByteArray<'j>> {
    let answer = request::answer(&env.convert_byte_array(request)?);
    let answer = or_throw(env, &class, answer)?;
    env.byte_array_from_slice(&answer)
}

fn load(env: &mut Env, class: JClass, saved: JByteArray) -> Jni<jlong> {
    let bytes = env.convert_byte_array(saved)?;
    let game = match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Match::load(&text),
        (_, _, true) => Err(LoadError::<GameError>::NotASave),
    };
    or_throw(env, &class, game).map(|loaded| games::keep(Game::new(loaded.game, ())))
}

fn check_dice(env: &mut Env, class: JClass, pips: JIntArray) -> Jni<()> {
    read_dice(env, &class, &pips).map(drop)
}

fn score(
    env: &mut Env,
    class: JClass,
    rules: JByteArray,
    category: jint,
    pips: JIntArray,
) -> Jni<jint> {
    let dice = read_dice(env, &class, &pips)?;
    let score = read_rules(env, rules)?.score(Category::ALL[category as usize], dice);
    or_throw(env, &class, score).map(jint::from)
}

fn scores<'j>(
    env: &mut Env<'j>,
    class: JClass,
    rules: JByteArray,
    pips: JIntArray,
) -> Jni<JIntArray<'j>> {
    let dice = read_dice(env, &class, &pips)?;
    let choices = read_rules(env, rules)?.scores(dice);
    write_choices(env, &class, choices)
}

fn combinations<'j>(
    env: &mut Env<'j>,
    class: JClass,
    rules: JByteArray,
    pips: JIntArray,
) -> Jni<JIntArray<'j>> {
    let dice = read_dice(env, &class, &pips)?;
    let choices = read_rules(env, rules)?.combinations(dice);
    write_choices(env, &class, choices)
}

/// Parsing takes longer than scoring, and the rules are seldom others than in the last call.
fn read_rules(env: &mut Env, json: JByteArray) -> Jni<Rules> {
    thread_local!(static LAST: RefCell<(Vec<u8>, Rules)> = RefCell::default());
    let json = env.convert_byte_array(json)?;
    LAST.with_borrow_mut(|(last, rules)| {
        if *last != json {
            *rules = serde_json::from_slice(&json).expect("Java's rules are checked when made");
            *last = json;
        }
        Ok(*rules)
    })
}

fn read_dice(env: &mut Env, class: &JClass, pips: &JIntArray) -> Jni<Dice> {
    // One die too many is enough to be refused.
    let mut buffer = [0; Dice::MAX + 1];
    let count = pips.len(env)?.min(buffer.len());
    pips.get_region(env, 0, &mut buffer[..count])?;
    let pips = buffer.map(|pips| pips.try_into().unwrap_or(u8::MAX));
    or_throw(env, class, Dice::from_pips(&pips[..count]))
}

fn write_choices<'j>(
    env: &mut Env<'j>,
    class: &JClass,
    choices: Result<Vec<Choice>, Error>,
) -> Jni<JIntArray<'j>> {
    let pair = |choice: Choice| [choice.category as jint, choice.score.into()];
    let pairs: Vec<_> = or_throw(env, class, choices)?.into_iter().flat_map(pair).collect();
    let array = JIntArray::new(env, pairs.len())?;
    array.set_region(env, 0, &pairs)?;
    Ok(array)
}

/// Has Java throw a refusal. The exception stays pending until the native method returns.
fn or_throw<T>(env: &mut Env, class: &JClass, result: Result<T, impl Into<Failure>>) -> Jni<T> {
    result.or_else(|failure| {
        let json = env.byte_array_from_slice(&request::json(failure.into()))?;
        env.call_static_method(class, jni_str!("refuse"), jni_sig!("([B)V"), &[(&json).into()])?;
        Err(jni::errors::Error::JavaException)
    })
}
