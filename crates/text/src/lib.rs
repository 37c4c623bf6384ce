//! The Spillebord games in English, Danish, Norwegian and Swedish.
