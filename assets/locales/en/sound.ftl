## Tiles

tile-make_sound = { $me } make sound { $a }
    .help = Plays that sound. The script goes on at once.
    .also = start sound, play sound, noise, music
tile-play_until_done = { $me } play { $a } until done
    .help = Plays that sound. The script goes on when the sound has ended.
    .also = play sound until done, music
tile-play_note = { $me } play note { $a } for { $b } seconds
    .help = Plays a note, such as C4, which is middle C. Click the note to pick it on a keyboard. A number is a pitch in hertz. The script goes on at once.
    .also = music, beats, piano, melody
tile-play_tone = { $me } play tone { $a }
    .help = Hums at that pitch, in hertz, until “stop sound”, in place of this player’s last tone. A bigger number is higher.
tile-stop_sound = { $me } stop sound
    .help = Stops this player’s sounds, notes and tone.
    .also = stop all sounds, silence, quiet
tile-volume = { $me }’s volume
    .help = How loud this player is, from 0 to 100.
    .also = loud, quiet
tile-usual_sound = { $me }’s usual sound
    .help = The sound that a new “make sound” tile starts with. A stock animal comes with its own.

fault-not-a-note = “{ $name }” is not a note. A note is a letter and an octave from C1 to C8, such as C4, F#4 or Bb3
advice-unknown-sound = there is no sound called “{ $name }”, so this is silent

## Files

sound-damaged = { $cause }; the sound “{ $name }” is kept as it is, but cannot be played
sound-name-too-long = a sound’s name can have { $limit } characters
sound-not-base64 = this is damaged: it is not base64
sound-seconds = this must be from 0 to { $limit } seconds
sound-file-damaged = this { $kind } file is damaged, or part of it is missing
sound-empty = there is no sound in this
sound-no-decoder = the part of Ticktoys that reads sounds could not be loaded. Check the connection to the internet, and try again
sound-not-a-sound = this is not a sound file
sound-other-codec = the sound in this { $kind } file is of a kind that Ticktoys cannot play. Save it as MP3 or WAV in a sound editor, and add that
sound-other-kind = Ticktoys cannot play { $kind } files. Save it as MP3 or WAV in a sound editor, and add that
sound-partial = part of this sound is damaged or missing. The { $seconds } s that could be read were added
sound-too-long = a sound can last { $minutes } minutes, and this one is longer. Shorten it in a sound editor

## The window

section-own-sounds = Own sounds
own-sounds-none = Drop a sound file on the window.
add-sound = Add a sound…
add-sound-short = Sound
picker-sound = Choose a sound
sound-added = Added the sound “{ $name }”
sound-play = Listen to { $name }
sound-delete = Delete the sound { $name }
sound-length = { $seconds } s
sound-is-damaged = damaged
sound-mute = Mute all sound
sound-is-muted = Sound is muted. You can turn it on in the View menu.
gesture-add-sound = add the sound { $name }
gesture-delete-sound = delete the sound { $name }

## Recording

record-sound = Record a sound…
recorder-title = Record a sound
recorder-ready = Press Record, and then make your sound.
recorder-asking = Waiting for the microphone. If you are asked, allow it.
recorder-recording = Recording now. Press Stop when you are done.
recorder-trim = Drag the two handles to keep only a part.
recorder-record = Record
recorder-again = Record again
recorder-stop = Stop
recorder-play = Play
recorder-keep = Keep
recorder-name = Name of the sound
recorder-default-name = recording
recorder-level = Loudness: { $percent } %
recorder-start = Start of the sound
recorder-end = End of the sound
recorder-silent = Nothing was heard. The microphone may be muted or turned off.
recorder-full = A recording can last { $minutes } minutes, so it was stopped.
microphone-missing = No microphone was found. Plug one in, and try again.
microphone-refused = Ticktoys may not use the microphone. Allow it in this computer’s privacy settings, and try again.
microphone-refused-browser = The browser does not let this page use the microphone. Allow it beside the page’s address, and try again. An address that begins with http: can never record.
microphone-broken = The microphone is not working. It may be unplugged, or another program may be using it.

## Picking a note

note-unknown = “{ $text }” is not a note. Click a key, or type a name such as C4 or a number
notes-lower = Lower notes
notes-higher = Higher notes
note-c = C
note-c_sharp = C#
note-d = D
note-d_sharp = D#
note-e = E
note-f = F
note-f_sharp = F#
note-g = G
note-g_sharp = G#
note-a = A
note-a_sharp = A#
note-b = B
