// Plays an export through every call of the C# binding, and prints what it saw as JSON.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Hoophole;

static class Game
{
    static readonly List<string> report = new List<string>();

    static string Json(object value)
    {
        if (value is Double3 vector) return Json(new[] { vector.X, vector.Y, vector.Z });
        if (value is Array list) return "[" + string.Join(",", list.Cast<object>().Select(Json)) + "]";
        if (value is string || value is Enum) return "\"" + value.ToString().Replace("\"", "\\\"") + "\"";
        return value is double number ? number.ToString("G17", CultureInfo.InvariantCulture) : value.ToString().ToLower();
    }

    static void Report(string key, params object[] values) => report.Add(Json(key) + ":" + Json(values));

    static WorldMotion At(double x, double y, double z) => new WorldMotion { Position = new Double3(x, y, z) };

    static WorldEvent[] Play(World world, double seconds)
    {
        var all = new List<WorldEvent>();
        var events = new WorldEvent[64];
        for (int step = 0; step < seconds * world.StepRate; ++step)
        {
            world.Step();
            all.AddRange(events.Take(world.Events(events)));
        }
        return all.ToArray();
    }

    static object[] Refusal(Action call)
    {
        try { call(); }
        catch (HoopholeException error) { return new object[] { error.Status, error.Message }; }
        catch (ObjectDisposedException) { return new object[] { "disposed", "" }; }
        return new object[] { "accepted", "" };
    }

    static void PlayTheScene(World world)
    {
        uint ball = world.Find("Bäll 篮"), hoop = world.Find("Hoop"), hole = world.Find("Hole"), cone = world.Find("Cone2");
        Report("objects", world.ObjectCount, world.KindOf(hoop), world.OwnerOf(cone), world.RadiusOf(ball));
        Report("events", Play(world, 3).Where(e => e.Type <= WorldEventType.Lost).OrderBy(e => e.Time).Select(e => (object)new object[] { e.Type, world.NameOf(e.Object), world.NameOf(e.Other), e.Role }).ToArray());
        var knots = new Double3[world.Knots(hoop, null)];
        world.Knots(hoop, knots);
        Report("state", world.Time, world.PoseOf(ball).Position, world.MotionOf(ball).Velocity, knots);

        WorldMotion start = At(3, 2, 5);
        uint copy = world.Spawn(ball, start);
        world.Throw(copy, world.Aim(copy, start, world.PoseOf(hoop).Position, 1.5));
        world.SteerTo(hole, 4.1, 0.9);
        Report("scored", Play(world, 4).Count(e => e.Type == WorldEventType.Score && e.Object == copy), world.IsPresent(cone));
        HoleState state = world.HoleOf(hole);
        Report("hole", state.Open, state.Control, state.Radius, state.ConsumedCount > 0 && state.ConsumedMass > 0);

        var changes = new Change[2];
        while (world.TakeChanges(changes) == changes.Length) { }
        world.Remove(copy);
        Report("change", world.TakeChanges(changes), changes[0].Object == copy, changes[0].Present);

        BallShape shape = BallShape.Basketball;
        shape.Restitution = shape.DragCoefficient = 0;
        uint dropped = world.AddBall(shape, At(0, 9, 0));
        world.Teleport(dropped, new WorldPose { Position = new Double3(-20, 1.12, 20) });
        world.SetVelocity(dropped, new Double3(0, -3, 0), new Double3());
        world.MoveTo(hoop, new WorldPose { Position = new Double3(1, 3, 0) }, 0.5);
        world.Steer(hole, 0, 1);
        WorldEvent bounce = Play(world, 1).First(e => e.Object == dropped);
        Report("bounce", bounce.Point, bounce.Normal, bounce.Impulse);
        Report("moved", world.PoseOf(hoop).Position, world.PoseOf(hole).Position.Z > 2);
        world.Release(hole);
        world.Defeat(hole);
        Report("defeated", world.HoleOf(hole).Open);
        Report("refusals", Refusal(() => world.PoseOf(999)), Refusal(() => world.Throw(ball, At(double.NaN, 0, 0))), Refusal(() => world.Steer(ball, 1, 0)));
    }

    static void PlayOnlyTheNet(World world)
    {
        world.StepRate = 50;
        WorldMotion body = At(0, 3.5, 0);
        body.Velocity.Y = -5;
        uint pusher = world.AddPusher(new PusherShape { Radius = 0.12, Mass = 0.6, Friction = 0.75 }, body);
        int scores = 0;
        while (body.Position.Y > 2)
        {
            body.Velocity.Y -= 9.81 / 50;
            world.PlacePusher(pusher, body);
            scores += Play(world, 0.01).Count(e => e.Type == WorldEventType.Score);
            body.Velocity.Y += world.ImpulseOn(pusher).Linear.Y / 0.6;
            body.Position.Y += body.Velocity.Y / 50;
        }
        Report("net", world.IsPresent(world.Find("Ground")), scores, -body.Velocity.Y);
    }

    static void PlayTheLevel(World world)
    {
        world.Steer(world.Find("You"), 0, -1);
        Play(world, 5);
        LevelState level = world.Level;
        Report("level", level.Outcome, level.Time, level.TimeLimit, level.ShareEaten, level.GoalShare, level.Scores, level.GoalScores);
        Double3 wall = world.PoseOf(world.Find("North")).Position;
        uint ball = world.AddBall(BallShape.Basketball, At(wall.X, wall.Y + 1, wall.Z));
        WorldEvent hit = Play(world, 1).First(e => e.Object == ball);
        Report("wall", world.KindOf(hit.Other), hit.Role);
    }

    static Double3[] Square(double half) =>
        new[] { new Double3(-half, 0, -half), new Double3(-half, 0, half), new Double3(half, 0, half), new Double3(-half, 0, -half), new Double3(half, 0, half), new Double3(half, 0, -half) };

    static void BuildAWorld(World source, World world)
    {
        world.Modify(0, "{\"gravity\": 2, \"airDensity\": 0}");
        world.Add(source.Describe(source.Find("Ground")), At(0, 0, 0));
        uint hole = world.Add(source.Describe(source.Find("Hole")), At(10, 0, 0));
        uint ball = world.Add(source.Describe(source.Find("Bäll 篮")), At(0, 9, 0));
        world.Scale(ball, 2);
        uint copy = world.Spawn(ball, At(0, 9, 0));
        world.ThrowAfter(copy, At(-5, 5, 0), 100);
        world.Hold(ball, At(0, 3, 0));
        Play(world, 1);
        Report("held", world.FlagsOf(ball) & ObjectFlags.Held, world.FlagsOf(copy) & ObjectFlags.Waiting, world.RadiusOf(copy), world.OriginalOf(copy), world.PoseOf(ball).Position);
        world.Release(ball);
        world.ApplyImpulse(ball, new Impulse { Linear = new Double3(0, -0.6, 0) });
        Play(world, 0.5);
        Report("pushed", world.MotionOf(ball).Velocity);

        uint light = world.Spawn(ball, At(-10, 5, 0));
        world.SetEnvironment(light, new GravityAndAir { Gravity = new Double3(6, 0, 0) });
        Play(world, 0.01);
        world.ClearEnvironment(light);
        Play(world, 0.01);
        Report("environment", world.MotionOf(light).Velocity, world.AimAtAngle(light, At(0, 1, 0), new Double3(8, 1, 0), Math.PI / 4).Velocity);

        var solid = new GuestTraits { Friction = 1 };
        uint offLayer = world.AddGuest(solid, new[] { GuestShape.Box(new Double3(2, 0.1, 2)) }, At(0, 1.8, 0));
        uint excepted = world.AddGuest(solid, new[] { GuestShape.Cylinder(1, 0.1), GuestShape.Sphere(0.1) }, At(0, 1.5, 0));
        world.AddGuest(solid, new[] { GuestShape.Mesh(0, 6, new WorldPose { Position = new Double3(0, 1, 0) }) }, At(0, 0, 0), Square(2));
        world.SetLayers(offLayer, 2, 0);
        world.SetLayers(ball, 1, 1);
        world.SetException(ball, excepted);
        Play(world, 3);
        Report("landed", world.PoseOf(ball).Position);

        var traits = new GuestTraits { Mass = 70, Flags = GuestFlags.Upright | GuestFlags.AvoidsHoles };
        uint walker = world.AddGuest(traits, new[] { GuestShape.Capsule(0.3, 1.8) }, At(5, 0.9, 0));
        world.PlaceGuest(walker, At(10, 0.9, 0));
        int early = Play(world, 1).Count(e => e.Object == walker);
        traits.Flags = GuestFlags.Upright;
        world.SetGuest(walker, traits);
        world.SetGrowth(hole, 2, 3, 4);
        world.Feed(hole, 1);
        Report("guest", world.KindOf(walker), early, Play(world, 4).Where(e => e.Object == walker && e.Other == hole).Select(e => (object)e.Type).ToArray());
        Report("fed", world.HoleOf(hole).ConsumedCount, world.HoleOf(hole).ConsumedMass, world.HoleNear(new Double3(10, 0, 3), 2) == hole, world.HoleNear(new Double3(), 2));
        var regions = new WorldBox[world.ActiveRegions(null)];
        world.ActiveRegions(regions);
        world.SetProgress(12, 0.25, 3);
        Report("region", regions.Any(box => box.Min.X <= 8 && box.Max.X >= 12), world.Level.Time, world.Level.Scores);
    }

    static void SaveAndResume(World world, World other, World stranger)
    {
        uint hoop = world.Find("Hoop"), ball = world.Spawn(world.Find("Bäll 篮"), At(0.1, 3.4, 0));
        uint guest = world.AddGuest(new GuestTraits { Mass = 5 }, new[] { GuestShape.Sphere(0.3) }, At(0, 1, 0));
        Play(world, 0.3);
        byte[] state = world.Save();
        var buffer = new byte[2 * state.Length];
        other.Restore(buffer, world.Save(buffer));
        var poses = new WorldPose[world.KnotPoses(hoop, null)];
        var events = new WorldEvent[64];
        var changes = new Change[64];
        var regions = new WorldBox[64];
        Action<World> frame = each =>
        {
            each.PlaceGuest(guest, At(0, 1, 0));
            each.Modify(ball, "{\"ball\": {\"friction\": 0.5}}");
            each.Step();
            each.Events(events);
            each.TakeChanges(changes);
            each.ActiveRegions(regions);
            each.FlagsOf(guest);
            each.ImpulseOn(guest);
            each.KnotPoses(hoop, poses);
        };
        frame(world);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int step = 0; step < 20; ++step) frame(world);
        long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        Report("garbage", garbage);
        for (int step = 0; step < 21; ++step) frame(other);
        Report("resumed", world.PoseOf(ball).Position, other.PoseOf(ball).Position, other.OriginalOf(ball) == world.Find("Bäll 篮"), poses[0].Rotation.W, poses.Min(pose => pose.Rotation.W) < 0.9999);
        Report("states", Refusal(() => other.Restore(state, state.Length - 1)), Refusal(() => stranger.Restore(state)), Refusal(() => other.Restore(state, state.Length + 1)));
    }

    static void Main(string[] arguments)
    {
        byte[] bytes = File.ReadAllBytes(arguments[0]);
        using (var whole = new World(bytes)) PlayTheScene(whole);
        using (var level = new World(File.ReadAllBytes(arguments[2]))) PlayTheLevel(level);
        using (World source = new World(bytes), other = new World(bytes), empty = new World())
        {
            BuildAWorld(source, empty);
            SaveAndResume(source, other, empty);
        }
        var net = new World(bytes, "Hoop");
        PlayOnlyTheNet(net);
        net.Dispose();
        Report("loading", Refusal(() => new World(bytes.Take(2000).ToArray())), Refusal(() => new World(null)), Refusal(net.Step));
        File.WriteAllText(arguments[1], "{" + string.Join(",", report) + "}");
    }
}
