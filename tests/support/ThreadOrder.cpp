// Qt's libraries are not built with ThreadSanitizer, which therefore misses the order that their locks give.
// The linker sends three of their functions through here, to state that order and no more.
#ifdef RAILYARD_THREADS

#include <QCoreApplication>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

namespace railyard::test {
namespace {

// What came before start() comes before the task, and the task before the pool's end.
class OrderedTask : public QRunnable {
public:
    OrderedTask(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {
        __tsan_release(this);
    }

    void run() override {
        __tsan_acquire(this);
        if (m_pool->maxThreadCount() == 1) // One task after another, even on a new thread.
            __tsan_acquire(m_pool);
        std::exchange(m_work, {})();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

// What came before a queued call comes before its delivery.
class DeliveryOrder : public QObject {
    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (event->type() == QEvent::MetaCall)
            __tsan_acquire(receiver);
        return false;
    }
};

void orderDeliveries() {
    static DeliveryOrder order;
    QCoreApplication::instance()->installEventFilter(&order);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(orderDeliveries)

void startInOrder(QThreadPool* pool, std::function<void()> work,
                  int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
void startInOrder(QThreadPool* pool, std::function<void()> work, int priority) {
    pool->start(new OrderedTask(pool, std::move(work)), priority);
}

void endPool(QThreadPool* pool) asm("__real__ZN11QThreadPoolD1Ev");
void endPoolInOrder(QThreadPool* pool) asm("__wrap__ZN11QThreadPoolD1Ev");
void endPoolInOrder(QThreadPool* pool) {
    endPool(pool);
    __tsan_acquire(pool);
}

bool invoke(QObject* receiver, void* slot, Qt::ConnectionType type, void* result) asm(
    "__real__"
    "ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool invokeInOrder(QObject* receiver, void* slot, Qt::ConnectionType type, void* result) asm(
    "__wrap__"
    "ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool invokeInOrder(QObject* receiver, void* slot, Qt::ConnectionType type, void* result) {
    __tsan_release(receiver);
    return invoke(receiver, slot, type, result);
}

} // namespace railyard::test

#endif
