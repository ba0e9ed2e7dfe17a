/// Makes `$process` the program's entry point, in place of the one that Anchor would generate.
///
/// It also checks the program's id against [`crate::ids`], and adds the errors to its IDL.
#[macro_export]
macro_rules! entrypoint {
    ($id:ident, $process:ident) => {
        const _: () = assert!($crate::ids::same(ID, $crate::ids::$id), "update protocol::ids");

        #[cfg(not(feature = "cpi"))]
        bolt_lang::solana_program::entrypoint!($process);

        /// Reports only where a panic happened: formatting its message would double the program.
        #[cfg(all(not(feature = "cpi"), target_os = "solana"))]
        #[no_mangle]
        fn custom_panic(info: &core::panic::PanicInfo) {
            if let Some(place) = info.location() {
                bolt_lang::solana_program::log::sol_log(place.file());
                bolt_lang::solana_program::log::sol_log_64(place.line().into(), 0, 0, 0, 0);
            }
        }

        #[cfg(feature = "idl-build")]
        $crate::with_errors!($crate::describe_errors);
    };
}

/// An IDL lists only the errors that its own crate declares.
#[doc(hidden)]
#[macro_export]
macro_rules! describe_errors {
    ($($($source:ident)? { $($name:ident $(= $code:tt)?: $message:tt,)* })*) => {
        #[bolt_lang::error_code]
        pub enum IdlError {
            $($(#[msg($message)] $name $(= $code)?,)*)*
        }
    };
}
