//! Decodes a PNG, of any depth and colour type.

use std::io::{Cursor, ErrorKind};

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, Limits};

use super::{Fault, MAX_SIDE};

pub(crate) fn decode(bytes: &[u8]) -> Result<DynamicImage, Fault> {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => {}
        Ok(other) => return Err(Fault::Unfit(format!("this is not a PNG picture, but {}", other.to_mime_type()))),
        Err(_) => return Err(Fault::Unfit("this is not a PNG picture".to_owned())),
    }
    let decoder = PngDecoder::with_limits(Cursor::new(bytes), Limits::default()).map_err(fault)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE {
        let size = format!("this picture is {width} by {height} pixels, and a side must be from 1 to {MAX_SIDE}");
        return Err(Fault::Unfit(size));
    }
    DynamicImage::from_decoder(decoder).map_err(fault)
}

fn fault(error: ImageError) -> Fault {
    match error {
        ImageError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => {
            Fault::Unfit("this PNG is cut short".to_owned())
        }
        cause => Fault::Damaged(format!("this PNG is damaged: {cause}")),
    }
}
