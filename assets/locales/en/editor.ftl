### The sandbox's room editor.

editor-title = Room Editor
editor-short = Build
editor-own-sandbox = Rooms can be edited only in a sandbox on this computer.

## The upper bar

editor-switch-room = Switch room
editor-settings = Settings
editor-new-room = New Room
editor-overview = Drag to move along the room, or use the wheel
editor-choose-mod = Choose a mod
editor-saves-to = Saves to
editor-saving = Saving to
editor-saved = Saved in
editor-play = Play

## The tools

editor-select = Select
editor-thing = Thing
editor-door = Door
editor-platform = Platform
editor-coin = Coin
editor-resident = Resident
editor-undo = Undo
editor-redo = Redo
editor-snap = Snap

## What to do next

editor-advice = Click or drag anything, or pick something to add from below. F2 plays the room.
editor-advice-selected = Drag it, or nudge it with the arrows. Ctrl+C copies, Delete deletes and Ctrl+Z undoes.
editor-advice-place = Click where it should stand. Esc puts it away.
editor-advice-many = Click to place as many as you like. Green shows where a slime can hop to. Esc stops.
editor-advice-building = Building your room…
editor-advice-door = Click where the door to { $room } should stand. The door back is made for you.

## The selected piece

editor-go-through = Go through
editor-leads-to = Leads to…
editor-make-door = Make it a door
editor-picture = Picture…
editor-flip = Flip
editor-smaller = Smaller
editor-larger = Larger
editor-dress = Name, look and lines…
editor-worth = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
editor-less = Worth less
editor-more = Worth more
editor-copy = Copy
editor-delete = Delete

## Lists

editor-search = Search
editor-search-sprites = Search: tree, lamp, house, cat…
editor-no-match = Nothing has that name.
editor-sprites = Pick a Picture
editor-rooms = Go to a Room
editor-door-target = Where Does It Lead?
editor-mods = Save to Which Mod?
editor-mods-about = Every change is saved to the mod at once. Pick one of yours, or begin a new one.
editor-new-mod = New Mod
editor-new-mod-name = A name for a new mod
editor-first-mod = My Rooms

## Forms

editor-settings-title = This Room
editor-name = Name
editor-name-hint = Such as Secret Garden
editor-unnamed-room = My Room
editor-width = Width
editor-screens = { $count ->
    [one] { $count } screen
   *[other] { $count } screens
}
editor-narrower = Narrower
editor-wider = Wider
editor-scenery = Scenery
editor-make-room = Make the Room
editor-delete-room = Delete the Room
editor-done = Done
editor-lines = What it says in turn, one to a line
editor-no-hat = No hat
editor-no-outfit = No outfit

## For new residents. The names have commas between them

editor-names = Pudding, Clover, Biscuit, Juniper, Toffee, Pebble, Waffle, Maple, Sprout, Truffle
editor-first-line = What a lovely place this is!

## News

editor-room-made = Your room is ready, and so is its door back. Fill it, then press Play.
editor-taken-in = Its files were edited elsewhere. That edit is kept, and undo starts from here.
editor-changed-outside = Not saved: { $file } was changed elsewhere. Try again once that edit has loaded.
editor-overruled = Not saved: a mod that loads later decides this. Save to that mod instead.
editor-gone = That is no longer there.
editor-would-break = Not saved, since the mod would not load: { $problem }
editor-disk = Cannot save { $file }: { $cause }
editor-no-mods-folder = There is no mods folder to make a mod in.
