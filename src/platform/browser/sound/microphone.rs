//! Recording in a page. A worklet posts the samples, so a slow frame loses none.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Float32Array, JSON, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioContext, AudioWorkletNode, MediaStream, MediaStreamTrack, MediaStreamTrackState,
    MessageEvent,
};

use crate::platform::browser::dom::{self, JsResult};
use crate::platform::common::microphone::{Capture, Ending, MicrophoneError};

/// The filters for calls would take a clap or a tune for noise.
const CONSTRAINTS: &str =
    r#"{"audio": {"channelCount": 1, "echoCancellation": false, "noiseSuppression": false}}"#;
const WORKLET: &str = "data:text/javascript,registerProcessor('tap', \
    class extends AudioWorkletProcessor { \
    process([[levels]]) { if (levels) this.port.postMessage(levels); return true; } })";
const MS_BETWEEN_CHECKS: u32 = 50;

pub(crate) fn start(capture: Capture) {
    spawn_local(async move {
        if let Err(error) = record(&capture).await {
            capture.end(Ending::Failed(explain(&error)));
        }
    });
}

/// Releases the microphone when it is dropped.
struct Track(MediaStreamTrack);

impl Drop for Track {
    fn drop(&mut self) {
        self.0.stop();
    }
}

async fn record(capture: &Capture) -> JsResult<()> {
    let devices = dom::window()?.navigator().media_devices()?;
    // Only a page from HTTPS, from localhost or from a file may ask.
    if devices.is_undefined() {
        capture.end(Ending::Failed(MicrophoneError::Refused));
        return Ok(());
    }
    let asked = devices.get_user_media_with_constraints(JSON::parse(CONSTRAINTS)?.unchecked_ref());
    let stream: MediaStream = JsFuture::from(asked?).await?.unchecked_into();
    let track = Track(stream.get_audio_tracks().get(0).unchecked_into());
    let context = AudioContext::new()?;
    let outcome = listen(&context, &stream, &track, capture).await;
    _ = context.close();
    outcome
}

async fn listen(
    context: &AudioContext,
    stream: &MediaStream,
    track: &Track,
    capture: &Capture,
) -> JsResult<()> {
    JsFuture::from(context.audio_worklet()?.add_module(WORKLET)?).await?;
    let tap = AudioWorkletNode::new(context, "tap")?;
    let (port, sink, rate) = (tap.port()?, capture.clone(), context.sample_rate() as u32);
    let _listener = EventListener::new(&port, "message", move |event| {
        let levels: Float32Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        sink.push(&levels.to_vec(), 1, rate);
    });
    port.start();
    let source = context.create_media_stream_source(stream)?;
    // The tap's output is silent, but some browsers run only what leads to the loudspeaker.
    source.connect_with_audio_node(&tap)?.connect_with_audio_node(&context.destination())?;
    _ = context.resume();
    while capture.progress().is_some() {
        if track.0.ready_state() == MediaStreamTrackState::Ended {
            capture.end(Ending::Failed(MicrophoneError::Broken));
        }
        JsFuture::from(Promise::new(&mut |resolve, _| {
            Timeout::new(MS_BETWEEN_CHECKS, move || _ = resolve.call0(&JsValue::NULL)).forget();
        }))
        .await?;
    }
    Ok(())
}

fn explain(error: &JsValue) -> MicrophoneError {
    match dom::text(error, "name").as_str() {
        "NotAllowedError" | "SecurityError" => MicrophoneError::Refused,
        "NotFoundError" => MicrophoneError::Missing,
        _ => MicrophoneError::Broken,
    }
}
