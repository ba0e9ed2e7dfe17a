//! Corrects Surfpool's Clock sysvar after every slot.

use solana_pubkey::Pubkey;
use std::{thread, time::UNIX_EPOCH};
use surfpool_core::surfnet::locker::SurfnetSvmLocker;

const CLOCK: Pubkey = Pubkey::from_str_const("SysvarC1ock11111111111111111111111111111111");

pub fn maintain(svm: SurfnetSvmLocker) {
    thread::spawn(move || {
        for _ in svm.subscribe_for_slot_updates() {
            svm.with_svm_writer(|svm| {
                // Surfpool adds the nominal slot time for each slot, so it would fall ever further
                // behind the rollup, which follows the wall clock.
                svm.updated_at = UNIX_EPOCH.elapsed().expect("it is after 1970").as_millis() as u64;
                // The rollup follows L1's slot by subscribing to this account, which Surfpool
                // updates silently.
                if let Some(clock) = svm.inner.get_account_no_db(&CLOCK) {
                    svm.notify_account_subscribers(&CLOCK, &clock);
                }
            });
        }
    });
}
