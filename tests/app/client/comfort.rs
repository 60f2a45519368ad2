//! Shopping by the handful, the map, boosts and the chat log, as a player works them.
