//! What a client claims is judged.
