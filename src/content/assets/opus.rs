//! Opus packets to samples, as RFC 7845 lays them out in Ogg. Symphonia finds the packets but cannot decode them.

use opus_decoder::OpusDecoder;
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
    /// Surround is several streams, each of one or two channels.
    streams: Vec<(OpusDecoder, usize)>,
    /// For each channel to be heard, its position among those of all the streams.
    slots: Vec<u8>,
    gain: f32,
    /// The frames of the encoder's warming up that are still to come.
    lead_in: usize,
}

impl Opus {
    pub(super) fn new(header: &[u8]) -> Option<Self> {
        let (fixed, table) = header.split_first_chunk::<19>()?;
        let extra_channels = fixed[9].checked_sub(1)?;
        let (streams, pairs, slots) = match (fixed[18], table) {
            (0, _) => (1, extra_channels, &[0_u8, 1][..]),
            (_, [streams @ 1..=8, pairs, slots @ ..]) => (*streams, *pairs, slots),
            _ => return None,
        };
        let open = |index: u8| {
            let channels = 1 + usize::from(index < pairs);
            Some((OpusDecoder::new(SAMPLE_RATE, channels).ok()?, channels))
        };
        let order = ORDERS.get(usize::from(extra_channels))?;
        let decibels = f32::from(i16::from_le_bytes([fixed[16], fixed[17]])) / 256.0;
        Some(Self {
            streams: (0..streams).map(open).collect::<Option<_>>()?,
            slots: order.iter().map(|index| slots.get(*index).copied()).collect::<Option<_>>()?,
            gain: 10_f32.powf(decibels / 20.0),
            lead_in: u16::from_le_bytes([fixed[10], fixed[11]]).into(),
        })
    }

    pub(super) fn decode(&mut self, packet: &Packet, samples: &mut Vec<f32>) -> Option<()> {
        let (mut rest, last) = (&packet.data[..], self.streams.len() - 1);
        let mut planes: Vec<Vec<f32>> = Vec::new();
        for (index, (decoder, channels)) in self.streams.iter_mut().enumerate() {
            let own = if index == last { rest.to_vec() } else { take_stream(&mut rest)? };
            let (channels, mut woven) = (*channels, vec![0.0_f32; 2 * OpusDecoder::MAX_FRAME_SIZE_48K]);
            let frames = decoder.decode_float(&own, &mut woven, false).ok()?;
            for channel in 0..channels {
                planes.push(woven[channel..].iter().step_by(channels).take(frames).copied().collect());
            }
        }
        let end = planes.iter().map(Vec::len).min()?.saturating_sub(packet.trim_end.get() as usize);
        let start = self.lead_in.min(end);
        self.lead_in -= start;
        samples.clear();
        for frame in start..end {
            let sample = |slot: &u8| planes.get(usize::from(*slot)).map_or(0.0, |plane| self.gain * plane[frame]);
            samples.extend(self.slots.iter().map(sample));
        }
        Some(())
    }
}

/// Takes the next stream's share of a packet, less the length that delimits it (RFC 6716, appendix B). The decoder's
/// own reader of surround looks for that length in the wrong place.
fn take_stream(rest: &mut &[u8]) -> Option<Vec<u8>> {
    let whole = *rest;
    // How many frames have a length of their own, how many share the last one, and the bytes besides those.
    let (listed, sharing, mut bytes) = match take_byte(rest)? & 3 {
        0 => (0, 1, 0),
        1 => (0, 2, 0),
        2 => (1, 1, 0),
        _ => {
            let flags = take_byte(rest)?;
            let (frames, mut padding, mut is_padded) = (flags & 63, 0, flags & 64 != 0);
            while is_padded {
                let more = take_byte(rest)?;
                (padding, is_padded) = (padding + more.min(254), more == 255);
            }
            if flags & 128 == 0 { (0, frames, padding) } else { (frames.checked_sub(1)?, 1, padding) }
        }
    };
    for _ in 0..listed {
        bytes += take_length(rest)?;
    }
    let head = &whole[..whole.len() - rest.len()];
    bytes += sharing * take_length(rest)?;
    Some([head, rest.split_off(..bytes)?].concat())
}

fn take_length(rest: &mut &[u8]) -> Option<usize> {
    let first = take_byte(rest)?;
    Some(if first < 252 { first } else { first + 4 * take_byte(rest)? })
}

fn take_byte(rest: &mut &[u8]) -> Option<usize> {
    rest.split_off_first().map(|byte| usize::from(*byte))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_packet_loses_only_its_last_length() {
        let kinds: [(&[u8], &[u8]); 5] = [
            (&[0, 1, 7], &[0, 7]),
            (&[1, 1, 7, 8], &[1, 7, 8]),
            (&[2, 1, 2, 7, 8, 8], &[2, 1, 7, 8, 8]),
            (&[3, 64 + 2, 1, 1, 7, 8, 0], &[3, 64 + 2, 1, 7, 8, 0]),
            (&[3, 128 + 2, 1, 2, 7, 8, 8], &[3, 128 + 2, 1, 7, 8, 8]),
        ];
        for (delimited, plain) in kinds {
            let packet = [delimited, &[99][..]].concat();
            let mut rest = &packet[..];
            assert_eq!(take_stream(&mut rest).unwrap(), plain);
            assert_eq!(rest, [99]);
        }
    }
}
