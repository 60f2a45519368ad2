//! Each layer imports only from those beneath it.
