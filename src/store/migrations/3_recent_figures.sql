-- Wallets, funding and contributions that are newer than their tables, as CBOR. A later row wins. It has rows only
-- while many players are investing at once, or after a crash at such a time.
CREATE TABLE recent_figures (
    id INTEGER PRIMARY KEY,
    cbor BLOB NOT NULL
) STRICT;
