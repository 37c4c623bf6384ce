//! Autosave, results and solver tables for the Spillebord front ends.
