//! Autosave, and resuming.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use super::Home;

/// A game that is left running.
struct Running(Child, BufReader<ChildStdout>);

impl Running {
    fn start(home: &Home, line: &str) -> Self {
        let mut command = home.command(line);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// Types the answers, and waits for a line that holds `sign`.
    fn answer(&mut self, answers: &str, sign: &str) {
        self.0.stdin.as_ref().unwrap().write_all(answers.replace('|', "\n").as_bytes()).unwrap();
        assert!((&mut self.1).lines().any(|line| line.unwrap().contains(sign)), "no {sign:?}");
    }

    fn kill(mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn a_move_that_was_told_of_outlives_the_program() {
    let home = Home::new();
    let mut game = Running::start(&home, "matador play --player Ann --player Bo");
    game.answer("||", "Ann buys Roskildevej");
    game.kill();
    home.play("", "||3|").shows(&[
        "a game can be resumed",
        "Which game? [2]",
        "Resume: Ann and Bo",
        "Roskildevej Orange Ann",
    ]);
}

#[test]
fn a_game_is_offered_after_the_end_of_input_until_it_is_over_or_forgotten() {
    let home = Home::new();
    home.play("mastermind play --player Ann", "1122|").shows(&["spillebord mastermind play"]);
    home.play("mastermind play --player Bo", "1122|").lacks("Resume");
    home.play("mastermind play", "2|6151|").shows(&["1 Resume: Bo", "2 Resume: Ann", "Ann 1 2.00"]);
    home.play("mastermind play", "forget|y|").shows(&["Resume: Bo"]).lacks("Resume: Ann");
    home.play("mastermind play", "").lacks("Resume");
}

#[test]
fn two_programs_that_resume_one_game_each_keep_their_own() {
    let home = Home::new();
    home.play("mastermind play --player Ann", "1122|");
    let mut games = [(); 2].map(|()| Running::start(&home, "mastermind play"));
    games.iter_mut().for_each(|game| game.answer("|", "9 guesses left"));
    games[0].answer("3333|", "3333 gets");
    games[1].answer("4444|", "4444 gets");
    games.into_iter().for_each(Running::kill);
    home.play("mastermind play", "2|").shows(&["1 1 2 2", "3 3 3 3"]).lacks("4 4 4 4");
    home.play("mastermind play", "1|").shows(&["1 1 2 2", "4 4 4 4"]).lacks("3 3 3 3");
}

#[test]
fn a_move_that_cannot_be_saved_is_not_made() {
    let home = Home::new();
    let mut game = Running::start(&home, "mastermind play --player Ann");
    game.answer("1122|", "1122 gets");
    let database =
        rusqlite::Connection::open(home.0.path().join("data/spillebord.sqlite")).unwrap();
    let refuse = "CREATE TRIGGER no BEFORE INSERT ON steps BEGIN SELECT raise(FAIL, 'no'); END";
    database.execute_batch(refuse).unwrap();
    game.answer("3333|", "couldn't be saved");
    database.execute_batch("DROP TRIGGER no").unwrap();
    game.answer("4444|", "8 guesses left");
    game.kill();
    home.play("mastermind play", "|").shows(&["4 4 4 4"]).lacks("3 3 3 3");
}
