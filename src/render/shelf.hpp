#pragma once

#include "sundrift/core/worker.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

namespace sundrift::render {

/// Things that are slow to load, by key. A worker loads them ahead of need and frees them after it.
template <class Key, class Thing>
class Shelf {
public:
    using Loader = std::function<Thing(const Key&)>;

    Shelf(Loader loader, Worker& worker) : loader_(std::move(loader)), worker_(worker) {}

    /// Loads it now, unless the worker has done so or is at it.
    const Thing& get(const auto& key) { return slot_of(key)->get(); }

    /// Asks the worker for it, and tells whether the wait is over: it is there, or `get` has a fault to tell.
    bool order(const auto& key, Worker::Turn turn = Worker::Turn::last) {
        const std::shared_ptr<Slot>& slot = slot_of(key);
        if (!slot->ordered || (turn == Worker::Turn::next && slot->ordered != turn)) {
            slot->ordered = turn;
            worker_.post([wanted = std::weak_ptr(slot)] { load_quietly(wanted.lock()); }, turn);
        }
        return slot->ready || slot->failed;
    }

    void drop_all_but(const auto& keys) {
        drop_if([&keys](const Key& key) { return std::ranges::find(keys, key) == keys.end(); });
    }

    void drop_if(const auto& unwanted) {
        for (auto entry = slots_.begin(); entry != slots_.end();) {
            if (!unwanted(entry->first)) {
                ++entry;
                continue;
            }
            // Handing memory back takes milliseconds, so the last owner is an empty job.
            if (entry->second->ready) {
                worker_.post([last_owner = std::move(entry->second)] {});
            }
            entry = slots_.erase(entry);
        }
    }

private:
    struct Slot {
        std::function<Thing()> load;
        std::optional<Worker::Turn> ordered;
        std::atomic<bool> begun = false;
        std::atomic<bool> ready = false;
        std::atomic<bool> failed = false; ///< on the worker
        std::mutex loading;
        std::optional<Thing> thing;

        const Thing& get() {
            if (!ready) {
                begun = true;
                const std::lock_guard lock(loading);
                if (!thing) {
                    thing.emplace(load());
                }
                ready = true;
            }
            return *thing;
        }
    };

    static void load_quietly(const std::shared_ptr<Slot>& slot) {
        try {
            if (slot && !slot->begun) { // or it would only wait for the other thread
                slot->get();
            }
        } catch (const std::exception&) {
            slot->failed = true; // whoever needs it will try again, and is the one to be told
        }
    }

    const std::shared_ptr<Slot>& slot_of(const auto& key) {
        auto found = slots_.find(key);
        if (found == slots_.end()) {
            found = slots_.emplace(key, std::make_shared<Slot>()).first;
            found->second->load = [loader = loader_, own = found->first] { return loader(own); };
        }
        return found->second;
    }

    Loader loader_;
    Worker& worker_;
    std::map<Key, std::shared_ptr<Slot>, std::less<>> slots_;
};

} // namespace sundrift::render
