#pragma once

// A test that links hoophole_allocation_counter has its `operator new` replaced by one that counts.
namespace hoophole::test {

/// How many this thread has made.
extern thread_local long allocations;
/// The allocation that is made when `allocations` equals this throws `std::bad_alloc`.
extern thread_local long failingAllocation;

} // namespace hoophole::test
