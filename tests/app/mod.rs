//! Tests that drive the real apps headless, one file for each feature.
