#pragma once

/// The sections of `ochimono bench` that measure the bot. All but their times are the same on every machine.
namespace ochimono::app {

/// Two numbers that any change in the bot's behaviour changes.
void bench_signature();

/// Attack a piece over long games with no opponent.
void bench_attack();

/// Pieces for the rows of Dig.
void bench_dig();

/// Whether a review means something: accuracy by CPU level, planted blunders named, and its time.
void bench_review();

} // namespace ochimono::app
