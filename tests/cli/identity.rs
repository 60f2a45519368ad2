//! Keys, invitations and status, over real sockets.
