//! Opus packets to samples, as RFC 7845 lays them out in Ogg. Symphonia finds the packets but cannot decode them.

use opus_decoder::{OpusDecoder, OpusMultistreamDecoder};
use symphonia::core::packet::Packet;

const SAMPLE_RATE: u32 = 48_000;
/// For 1 to 8 channels, where Opus keeps each of them, in the order that WAV and Symphonia have.
const ORDERS: [&[usize]; 8] = [
    &[0],
    &[0, 1],
    &[0, 2, 1],
    &[0, 1, 2, 3],
    &[0, 2, 1, 3, 4],
    &[0, 2, 1, 5, 3, 4],
    &[0, 2, 1, 6, 5, 3, 4],
    &[0, 2, 1, 7, 5, 6, 3, 4],
];

pub(super) struct Opus {
    decoder: OpusMultistreamDecoder,
    channels: usize,
    gain: f32,
    /// The frames of the encoder's warming up that are still to come.
    lead_in: usize,
}

impl Opus {
    pub(super) fn new(header: &[u8]) -> Option<Self> {
        let (fixed, table) = header.split_first_chunk::<19>()?;
        let channels = usize::from(fixed[9]);
        let (streams, pairs, slots) = match (fixed[18], table) {
            (0, _) => (1, channels.checked_sub(1)?, &[0_u8, 1][..]),
            (_, [streams, pairs, slots @ ..]) => (usize::from(*streams), usize::from(*pairs), slots),
            _ => return None,
        };
        let order = ORDERS.get(channels.checked_sub(1)?)?;
        let mapping = order.iter().map(|index| slots.get(*index).copied()).collect::<Option<Vec<_>>>()?;
        let decibels = f32::from(i16::from_le_bytes([fixed[16], fixed[17]])) / 256.0;
        Some(Self {
            decoder: OpusMultistreamDecoder::new(SAMPLE_RATE, channels, streams, pairs, &mapping).ok()?,
            channels,
            gain: 10_f32.powf(decibels / 20.0),
            lead_in: u16::from_le_bytes([fixed[10], fixed[11]]).into(),
        })
    }

    pub(super) fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> Option<()> {
        samples.resize(OpusDecoder::MAX_FRAME_SIZE_48K * self.channels, 0.0);
        let frames = self.decoder.decode_float(&packet.data, samples, false).ok()?;
        let end = frames.saturating_sub(packet.trim_end.get() as usize);
        let start = self.lead_in.min(end);
        self.lead_in -= start;
        samples.truncate(end * self.channels);
        samples.drain(..start * self.channels);
        samples.iter_mut().for_each(|sample| *sample *= self.gain);
        Some(())
    }
}
