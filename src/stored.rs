//! What the serde forms have in common. Users store them, so a form may grow but never change.
//!
//! Binary formats know a struct's fields, and an enum's variants, only by position. So a derived
//! enum may only gain variants at its end, and a struct that may gain fields is an [`open_map`].

/// Stores a struct as a map of those fields that differ from its `Default`. Reading refuses a key
/// that is unknown or repeated, since something would be lost. `a in b` stores the field `b.a` as `a`.
macro_rules! open_map {
    ($Type:ident { $($field:ident $(in $owner:ident)?),+ $(,)? }) => {
        impl serde::Serialize for $Type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                let default = $Type::default();
                let length = 0 $(+ usize::from(self$(.$owner)?.$field != default$(.$owner)?.$field))+;
                let mut map = serializer.serialize_map(Some(length))?;
                $(if self$(.$owner)?.$field != default$(.$owner)?.$field {
                    map.serialize_entry(stringify!($field), &self$(.$owner)?.$field)?;
                })+
                map.end()
            }
        }

        impl<'de> serde::Deserialize<'de> for $Type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use serde::de::{Error, MapAccess, Visitor};
                struct Fields;

                impl<'de> Visitor<'de> for Fields {
                    type Value = $Type;

                    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                        f.write_str("a map")
                    }

                    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<$Type, A::Error> {
                        $(let mut $field = None;)+
                        while let Some(key) = map.next_key::<alloc::string::String>()? {
                            match &key[..] {
                                $(stringify!($field) => if $field.replace(map.next_value()?).is_some() {
                                    return Err(Error::duplicate_field(stringify!($field)));
                                })+
                                _ => return Err(Error::unknown_field(&key, &[$(stringify!($field)),+])),
                            }
                        }
                        let mut form = $Type::default();
                        $(form$(.$owner)?.$field = $field.unwrap_or(form$(.$owner)?.$field);)+
                        Ok(form)
                    }
                }
                deserializer.deserialize_map(Fields)
            }
        }
    };
}

/// Stores a type as some other form, and reads it back through a function that validates.
macro_rules! stored_as {
    ($Type:ty, $Form:ty, $write:expr, $read:expr $(,)?) => {
        impl serde::Serialize for $Type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&$Type) -> $Form = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $Type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($Form) -> Result<$Type, crate::stored::Invalid> = $read;
                read(<$Form>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Why a form is not a value.
pub(crate) type Invalid = alloc::boxed::Box<dyn core::error::Error>;

pub(crate) use {open_map, stored_as};
