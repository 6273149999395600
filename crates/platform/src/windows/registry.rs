//! What Windows has recorded about the machine.

#![allow(unsafe_code)]

use windows_sys::Win32::Foundation::ERROR_SUCCESS;
use windows_sys::Win32::System::Registry::{HKEY_LOCAL_MACHINE, RRF_RT_REG_SZ, RegGetValueW};

/// A string that the firmware has told Windows, such as `SystemManufacturer`.
pub fn hardware_value(name: &str) -> Option<String> {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
    let (key, name) = (wide(r"SYSTEM\HardwareConfig\Current"), wide(name));
    let mut value = [0_u16; 256];
    let mut bytes = size_of_val(&value) as u32;
    // SAFETY: both names end with a zero, and `bytes` is the size of `value`.
    let outcome = unsafe {
        RegGetValueW(
            HKEY_LOCAL_MACHINE,
            key.as_ptr(),
            name.as_ptr(),
            RRF_RT_REG_SZ,
            std::ptr::null_mut(),
            value.as_mut_ptr().cast(),
            &mut bytes,
        )
    };
    let text = value.split(|unit| *unit == 0).next()?;
    (outcome == ERROR_SUCCESS).then(|| String::from_utf16_lossy(text))
}
