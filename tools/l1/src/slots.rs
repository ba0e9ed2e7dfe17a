//! Does after every slot what a real cluster would, and the rollup relies on.

use solana_pubkey::Pubkey;
use std::{mem, thread, time::UNIX_EPOCH};
use surfpool_core::surfnet::{locker::SurfnetSvmLocker, svm::SurfnetSvm};

const CLOCK: Pubkey = Pubkey::from_str_const("SysvarC1ock11111111111111111111111111111111");

pub fn maintain(svm: SurfnetSvmLocker) {
    thread::spawn(move || {
        for _ in svm.subscribe_for_slot_updates() {
            svm.with_svm_writer(|svm| {
                // Surfpool adds the nominal slot time for each slot, so it would fall ever further
                // behind the rollup, which follows the wall clock.
                svm.updated_at = UNIX_EPOCH.elapsed().expect("it is after 1970").as_millis() as u64;
                // The rollup follows L1's slot by this account, which Surfpool updates silently.
                announce(svm, &CLOCK);
                // Surfpool reports each change at once, and the rollup takes only a slot's first.
                for changed in mem::take(&mut svm.account_update_slots).keys() {
                    announce(svm, changed);
                }
            });
        }
    });
}

fn announce(svm: &mut SurfnetSvm, address: &Pubkey) {
    if let Some(account) = svm.inner.get_account_no_db(address) {
        svm.notify_account_subscribers(address, &account);
    }
}
