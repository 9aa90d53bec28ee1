#pragma once

// What the sanitizers must be told of libraries that were built without them. Each test program includes this once.

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
/// If the GL driver were unloaded, what its globals hold would count as leaked, and TSan would stop.
extern "C" int dlclose(void*) noexcept {
    return 0;
}
#endif

#ifdef __SANITIZE_THREAD__
#include <QEvent>
#include <QObject>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

/// Posting a call to an object comes before its delivery. Qt ensures that with a lock that TSan cannot see.
bool QMetaObject::invokeMethodImpl(QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type,
                                   void* result) {
    static const auto qts = reinterpret_cast<bool (*)(QObject*, void*, Qt::ConnectionType, void*)>(
        dlsym(RTLD_NEXT,
              "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"));
    __tsan_release(receiver);
    return qts(receiver, call, type, result);
}

inline const bool seesDeliveries = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** delivery) {
    if (static_cast<QEvent*>(delivery[1])->type() == QEvent::MetaCall) {
        __tsan_acquire(delivery[0]);
    }
    return false;
});
#endif
