-- What features keep about the world, as JSON. A part that is a single value has one row, whose key is null in JSON.
CREATE TABLE world_parts (
    part TEXT NOT NULL,
    key TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (part, key)
) STRICT;
