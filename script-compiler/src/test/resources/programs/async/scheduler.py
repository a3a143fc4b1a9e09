import types
@types.coroutine
def wait(ticks):
    for _ in range(ticks): yield
async def actor(name, pace):
    for step in range(2):
        await wait(pace)
        print(name, step)
tasks = [actor("slow", 3), actor("quick", 1)]
while tasks:
    task = tasks.pop(0)
    try: task.send(None)
    except StopIteration: continue
    tasks.append(task)
