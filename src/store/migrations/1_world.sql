CREATE TABLE clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seconds REAL NOT NULL,
    town_minutes REAL NOT NULL,
    wall REAL NOT NULL
) STRICT;

-- An account made in solo play has no password, so nobody can log in to it over TCP.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    password_hash TEXT,
    banned INTEGER NOT NULL,
    tint TEXT
) STRICT;

CREATE TABLE wallets (
    account_id INTEGER PRIMARY KEY,
    points INTEGER NOT NULL CHECK (points >= 0)
) STRICT;

-- The rest of a player, as one JSON document for each feature.
CREATE TABLE player_parts (
    account_id INTEGER NOT NULL,
    part TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (account_id, part)
) STRICT;

CREATE TABLE upgrader_state (
    town_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    slot_id INTEGER NOT NULL,
    paid INTEGER NOT NULL CHECK (paid >= 0),
    unlocked INTEGER NOT NULL,
    completed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (town_id, category, slot_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE contributions (
    town_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    slot_id INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (town_id, category, slot_id, account_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE unlockable_state (
    room_id INTEGER NOT NULL,
    unlockable_id INTEGER NOT NULL,
    available INTEGER NOT NULL,
    PRIMARY KEY (room_id, unlockable_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE music_changer_state (
    room_id INTEGER NOT NULL,
    slot_id INTEGER NOT NULL,
    day_unlocked INTEGER NOT NULL,
    night_unlocked INTEGER NOT NULL,
    PRIMARY KEY (room_id, slot_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE music_choices (
    room_id INTEGER PRIMARY KEY,
    day_track INTEGER,
    night_track INTEGER,
    ready_at REAL NOT NULL
) STRICT;

CREATE TABLE warp_center_state (
    room_id INTEGER NOT NULL,
    slot_id INTEGER NOT NULL,
    warp_category INTEGER NOT NULL,
    unlocked INTEGER NOT NULL,
    PRIMARY KEY (room_id, slot_id, warp_category)
) STRICT, WITHOUT ROWID;

CREATE TABLE shop_state (
    room_id INTEGER NOT NULL,
    slot_id INTEGER NOT NULL,
    unlocked INTEGER NOT NULL,
    sold INTEGER NOT NULL,
    sold_on INTEGER NOT NULL,
    PRIMARY KEY (room_id, slot_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE race_times (
    race TEXT NOT NULL,
    account_id INTEGER NOT NULL,
    seconds REAL NOT NULL,
    PRIMARY KEY (race, account_id)
) STRICT, WITHOUT ROWID;

-- What the command line asks of the server, which removes each row in the commit that carries it out.
CREATE TABLE orders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    json TEXT NOT NULL
) STRICT;
