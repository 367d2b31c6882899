#!/usr/bin/env bash
# Synthesises the sounds in this folder with ffmpeg.
set -euo pipefail
cd "$(dirname "$0")"

from() { ffmpeg -v error -y -f lavfi -i "$1" "${@:2:$#-2}" -bitexact "${@: -1}"; }
tone() { from 'aevalsrc=0.5*sin(2*PI*440*t):d=0.5:s=8000' "$@"; }

tone -b:a 16k tone.mp3
tone -c:a libvorbis vorbis.ogg
tone -c:a libopus -b:a 16k -application voip opus.ogg
tone -c:a libopus -b:a 8k -page_duration 100000 pages.ogg
tone -c:a libopus -b:a 48k -ac 2 -af 'pan=stereo|c0=c0|c1=c0' -ar 48000 -live 1 opus.webm
tone -b:a 24k aac.m4a
tone -c:a alac -sample_fmt s16p alac.m4a
tone -b:a 24k tone.aac
tone -sample_fmt s16 -metadata_header_padding 0 tone.flac
tone -c:a adpcm_ima_wav -block_size 256 ima.wav
tone -c:a adpcm_ms -block_size 256 ms.wav
tone -c:a pcm_mulaw mulaw.wav
tone -c:a pcm_alaw alaw.aiff
tone -f lavfi -i color=s=16x16:d=0.5:r=2 -c:v mpeg4 -b:a 8k video.mp4
from 'aevalsrc=(random(0)-0.5)*lt(t\,1.3):d=4:s=8000' -q:a 4 -write_xing 0 variable.mp3
